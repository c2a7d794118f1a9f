"""The statistics, the medals and the history."""
