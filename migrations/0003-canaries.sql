-- Aggregate results of the deep audit. They go by the student's bytes, so training the same student again keeps them.
CREATE TABLE canary_results (
  student_digest TEXT PRIMARY KEY,
  results TEXT NOT NULL
) STRICT;
