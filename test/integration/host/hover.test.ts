import assert from 'node:assert/strict';
import { unlinkSync } from 'node:fs';
import { describe, it, afterEach } from 'mocha';
import * as vscode from 'vscode';
import { eventually } from '../../support/editor/eventually';
import {
  closeEverything,
  edit,
  hoverAt,
  neighborsAt,
  openFile,
  writeFile,
} from '../../support/editor/host-api';

const POINTS = 'name,x,y\nalpha,0,0\nbravo,3,4\ncharlie,0,20\n';

const expectNeighbors = (document, line, expected) =>
  eventually(async () => assert.deepEqual(await neighborsAt(document, line), expected));

describe('the hover', () => {
  afterEach(closeEverything);

  it('lists the nearest rows with their distances and lines', async () => {
    const document = await openFile('plain.csv', POINTS);
    await expectNeighbors(document, 2, ['bravo 5.0000 3', 'charlie 20.0000 4']);
    assert.match(await hoverAt(document, 2), /x, y · euclidean/);
    assert.equal(await hoverAt(document, 1), '');
  });

  it('measures places on the sphere, across the antimeridian', async () => {
    const text = 'name\tlon\tlat\neast\t179.9\t0\nwest\t-179.9\t0\nfar\t179\t0\n';
    await expectNeighbors(await openFile('PLACES.TSV', text), 2, [
      'west 22.239 km 3',
      'far 100.076 km 4',
    ]);
  });

  it('works under each of Rainbow CSV’s languages', async () => {
    const separators = {
      csv: ',',
      tsv: '\t',
      'csv (semicolon)': ';',
      'csv (pipe)': '|',
      'csv (whitespace)': ' ',
      'dynamic csv': ',',
    };
    for (const [i, [language, separator]] of Object.entries(separators).entries()) {
      const opened = await openFile(`rainbow${i}.table`, POINTS.replaceAll(',', separator));
      const document = await vscode.languages.setTextDocumentLanguage(opened, language);
      await expectNeighbors(document, 4, ['bravo 16.2788 3', 'alpha 20.0000 2']);
    }
  });

  it('names the column of a label that is only a class', async () => {
    const document = await openFile('classes.csv', 'x,y,class\n0,0,1\n3,4,2\n');
    await expectNeighbors(document, 2, ['class 2 5.0000 3']);
  });

  it('says why a row was skipped', async () => {
    const document = await openFile('gap.csv', `${POINTS}delta,,1\n`);
    await eventually(async () => assert.match(await hoverAt(document, 5), /skipped: x is empty/));
  });

  it('leaves a ledger alone until a command asks', async () => {
    const document = await openFile(
      'ledger.csv',
      'payee,amount,balance\nrent,900.5,100.5\nfood,20.5,80\nbus,2.5,77.5\n',
    );
    await expectNeighbors(await openFile('control.csv', POINTS), 2, [
      'bravo 5.0000 3',
      'charlie 20.0000 4',
    ]);
    assert.equal(await hoverAt(document, 3), '');
    await vscode.commands.executeCommand('nearby.findNearestNeighbors', document.uri);
    assert.match((await neighborsAt(document, 3))[0], /^bus/);
  });

  it('follows its settings', async () => {
    const config = vscode.workspace.getConfiguration('nearby');
    const document = await openFile('settings.csv', 'name,lat,lon\na,0,0\nb,0,1\nc,0,2\n');
    const settings = {
      'hover.neighbors': 1,
      distanceUnit: 'mi',
      'hover.enabled': true,
      autoIndexMegabytes: 0,
    };
    try {
      await eventually(async () => assert.equal((await neighborsAt(document, 2)).length, 2));
      for (const [key, value] of Object.entries(settings)) await config.update(key, value, true);
      await expectNeighbors(document, 2, ['b 69.093 mi 3']);
      assert.equal(await hoverAt(await openFile('too-large.csv', POINTS), 2), '');
      await config.update('hover.enabled', false, true);
      assert.equal(await hoverAt(document, 2), '');
    } finally {
      for (const key of Object.keys(settings)) await config.update(key, undefined, true);
    }
  });
});

describe('answers follow the text', () => {
  afterEach(closeEverything);

  async function indexed(name) {
    const document = await openFile(name, POINTS);
    await expectNeighbors(document, 2, ['bravo 5.0000 3', 'charlie 20.0000 4']);
    return document;
  }

  it('through unsaved edits, at the very next hover, and back when they are reverted', async () => {
    const document = await indexed('edited.csv');
    await edit(document, 3, 'delta,1,0\n');
    assert.deepEqual(await neighborsAt(document, 2), [
      'delta 1.0000 3',
      'bravo 5.0000 4',
      'charlie 20.0000 5',
    ]);
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await expectNeighbors(document, 2, ['bravo 5.0000 3', 'charlie 20.0000 4']);
  });

  it('through a storm of edits', async () => {
    const document = await indexed('storm.csv');
    const hovers = [];
    for (let i = 60; i > 0; i--) {
      await edit(document, 3, `new${i},0,${i / 100}\n`);
      hovers.push(hoverAt(document, 2));
    }
    await Promise.all(hovers);
    assert.deepEqual((await neighborsAt(document, 2)).slice(0, 2), ['new1 0.01 3', 'new2 0.02 4']);
  });

  it('through an edit that breaks the file, and the one that mends it', async () => {
    const document = await indexed('broken.csv');
    await edit(document, 3, '"open\n');
    assert.equal(await hoverAt(document, 2), '');
    await edit(document, 4, 'shut",1,0\n');
    await expectNeighbors(document, 2, [
      'open shut 1.0000 3',
      'bravo 5.0000 5',
      'charlie 20.0000 6',
    ]);
  });

  it('through a change on disk, a rename and a deletion', async () => {
    const { uri } = await indexed('moving.csv');
    await writeFile('moving.csv', 'name,x,y\nalpha,0,0\necho,0,7\n');
    await expectNeighbors({ uri }, 2, ['echo 7.0000 3']);

    const renamed = vscode.Uri.joinPath(uri, '..', 'moved (é) 100%.csv');
    const renaming = new vscode.WorkspaceEdit();
    renaming.renameFile(uri, renamed);
    await vscode.workspace.applyEdit(renaming);
    await expectNeighbors({ uri: renamed }, 2, ['echo 7.0000 3']);

    unlinkSync(renamed.fsPath);
    await expectNeighbors({ uri: renamed }, 3, ['alpha 7.0000 2']);
  });

  it('in an untitled document', async () => {
    const document = await vscode.workspace.openTextDocument({ content: POINTS });
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('nearby.findNearestNeighbors');
    assert.deepEqual(await neighborsAt(document, 3), ['alpha 5.0000 2', 'charlie 16.2788 4']);
  });

  it('in the encoding that the editor was told to use', async () => {
    const document = await openFile(
      'dos.csv',
      Buffer.from('name,x,y\na,0,0\nK\x94ln,1,0\n', 'latin1'),
    );
    await eventually(async () => assert.equal((await neighborsAt(document, 2)).length, 1));
    await vscode.workspace.openTextDocument(document.uri, { encoding: 'cp850' });
    await expectNeighbors(document, 2, ['Köln 1.0000 3']);
  });

  it('on a virtual file system', async () => {
    const bytes = Buffer.from(POINTS);
    const provider = vscode.workspace.registerFileSystemProvider(
      'memory',
      {
        onDidChangeFile: new vscode.EventEmitter().event,
        watch: () => vscode.Disposable.from(),
        stat: () => ({ type: vscode.FileType.File, ctime: 0, mtime: 1, size: bytes.length }),
        readFile: () => bytes,
        ...Object.fromEntries(
          ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [
            name,
            () => [],
          ]),
        ),
      } as never,
      { isReadonly: true },
    );
    try {
      const { document } = await vscode.window.showTextDocument(
        vscode.Uri.parse('memory:/points.csv'),
      );
      await expectNeighbors(document, 2, ['bravo 5.0000 3', 'charlie 20.0000 4']);
    } finally {
      await closeEverything();
      provider.dispose();
    }
  });
});
