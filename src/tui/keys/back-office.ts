import { area } from './binding.ts';

export const backOfficeKeys = {
  ...area(
    { group: 'Archives' },
    {
      archiveProviders: { keys: ['A'], label: 'archive', help: "Archive the providers' finished orders" },
      restore: { keys: ['U'], label: 'restore', help: 'Restore the archive, or the selected orders' },
      archiveLog: { keys: ['L'], label: 'log', help: 'List who created and restored archives' },
    },
  ),
  ...area(
    { group: 'Export report' },
    {
      exportType: { keys: ['t'], label: 'type', help: 'Choose the type of export' },
      startAfic: { keys: ['S'], label: 'start', help: 'Start AFIC export' },
      saveAgain: { keys: ['s'], label: 'save', help: 'Save the file again' },
    },
  ),
  ...area(
    { group: 'Jobs' },
    {
      runJob: { keys: ['r'], label: 'run', help: 'Run the job, or try it as a dry run' },
      scheduleJob: { keys: ['s'], label: 'schedule', help: 'Schedule the job' },
      unscheduleJob: { keys: ['x'], help: "Remove the job's schedule" },
      allRuns: { keys: ['v'], label: 'all runs', help: 'List the runs of every job' },
      checkJobs: { keys: ['c'], label: 'check', help: 'List what is stuck or failing' },
      importOfRun: { keys: ['i'], label: 'import report', help: "Open the report of the run's import" },
    },
  ),
};
