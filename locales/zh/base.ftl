## How sentences are put together.

list-separator = 、
problem-at = { $place }：{ $problem }
