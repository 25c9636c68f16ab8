export const explorerTasks = {};
