// What exports.c calls. Each goes on to worker.js.
/* global mergeInto, LibraryManager, Module, HEAPF32, HEAPU8 */
mergeInto(LibraryManager.library, {
  worker_wake: function () {
    Module.wake();
  },
  worker_paint: function (commands, count) {
    Module.paint(HEAPF32.subarray(commands / 4, commands / 4 + count));
  },
  worker_report: function (status, length) {
    Module.report(HEAPU8.subarray(status, status + length));
  },
  worker_lack_memory: function () {
    Module.lackMemory();
  },
});
