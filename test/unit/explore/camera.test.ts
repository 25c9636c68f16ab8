import assert from 'node:assert/strict';
import { ballOutline } from '../../../webview/render/ball';
import { framed, moved } from '../../../webview/render/camera-moves';
import { extentOf } from '../../../webview/render/extent';
import { Lens } from '../../../webview/render/lens';
import { Scatter } from '../../../webview/render/scatter';
import { haversine, minkowski, rowsOf } from '../../support/brute-force';

const SIZE = { width: 600, height: 400 };

function lensOn(kind, center, scale) {
  const axes = center.map((_, column) => ({
    column,
    offset: 0,
    direction: center.map((_, i) => +(i === column)),
  }));
  return new Lens(
    { kind, axes },
    { center, scales: center.map(() => scale), yaw: 0.7, pitch: 0.3 },
    SIZE,
  );
}

const withCamera = (lens, camera) => new Lens(lens.projection, camera, SIZE);
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

describe('the camera', () => {
  for (const [kind, center] of [
    ['flat', [5e5, 5e6]],
    ['map', [179, 70]],
    ['cloud', [1, 2, 3]],
  ]) {
    it(`keeps what is under the pointer there while zooming a ${kind} view`, () => {
      let lens = lensOn(kind, center, 20);
      const held = lens.toPosition([450, 120]);
      for (let step = 0; step < 16; step++)
        lens = withCamera(lens, moved(lens, [450, 120], [450, 120], 2));
      assert.equal(lens.camera.scales[1], 20 * 2 ** 16);
      assert.ok(gap(lens.toPixel(held), [450, 120]) < 0.01);
    });
  }

  it('frames places on both sides of the antimeridian side by side', () => {
    const lens = lensOn('map', [0, 0], 1);
    const close = withCamera(
      lens,
      framed(lens, extentOf(lens.projection, [[179, -16, -179, -16]]), 0.5),
    );
    assert.ok(gap(close.toPixel([179, -16]), [150, 200]) < 1);
    assert.ok(gap(close.toPixel([-179, -16]), [450, 200]) < 1);
  });

  it('draws a radius at its true distance under each metric', () => {
    for (const [metric, p] of [
      ['euclidean', 2],
      ['manhattan', 1],
      ['chebyshev', Infinity],
      ['minkowski:3', 3],
    ]) {
      const [line] = ballOutline(lensOn('flat', [0, 0], 10), metric, [1, 2], 3);
      for (const corner of rowsOf(line, 2))
        assert.ok(Math.abs(minkowski(corner, [1, 2], p) - 3) < 1e-9);
    }
    const [line] = ballOutline(lensOn('map', [0, 0], 10), 'great-circle', [179, 80], 500);
    for (const [lon, lat] of rowsOf(line, 2))
      assert.ok(Math.abs(haversine([lat, lon], [80, 179]) - 500) < 1e-6);
  });
});

describe('laying out points', () => {
  const paint = { palette: Uint32Array.of(0) };

  it('picks each point where the lens puts it', () => {
    for (const [kind, center] of [
      ['flat', [5e5, 5e6]],
      ['map', [-179, 50]],
      ['cloud', [1, 2, 3]],
    ]) {
      const lens = lensOn(kind, center, 30);
      const places = [-3, 0, 4].map((step) => center.map((x, axis) => x + step / (axis + 1)));
      const scatter = new Scatter();
      scatter.layOut(
        [{ positions: Float64Array.from(places.flat()), rows: Int32Array.of(7, 8, 9) }],
        lens,
        paint,
        Infinity,
      );
      assert.deepEqual(
        places.map((place) => scatter.pick(lens.toPixel(place), 0.01)?.row),
        [7, 8, 9],
      );
      assert.equal(scatter.pick([5, 5], 6), undefined);
    }
  });

  it('thins a pile but never a lone point, and stops early only under a budget', () => {
    const positions = new Float64Array(2 * 1025).fill(3, -2);
    const pages = [{ positions, rows: Int32Array.from({ length: 1025 }, (_, i) => i + 1) }];
    const lens = lensOn('flat', [0, 0], 10);
    const scatter = new Scatter();
    scatter.layOut(pages, lens, paint, Infinity);
    assert.deepEqual([scatter.count, scatter.inView, scatter.complete], [12, 1025, true]);
    assert.equal(scatter.pick(lens.toPixel([3, 3]), 1).row, 1025);
    scatter.layOut(pages, lens, paint, 100);
    assert.equal(scatter.complete, false);
  });
});
