// Runs a Node script, and kills its whole process group when it ends or when stdin closes. The
// parent's end of stdin closes however the parent dies, even by SIGKILL.
import { spawn } from 'node:child_process';

const killGroup = () => process.kill(-process.pid, 'SIGKILL');

const stdio = ['ignore', 'inherit', 'inherit'];
spawn(process.execPath, process.argv.slice(2), { stdio }).on('exit', killGroup);
process.stdin.on('close', killGroup).resume();
