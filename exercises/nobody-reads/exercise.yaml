version: 1
kind: predict
title: Nobody reads
lesson: streams
position: 1610
difficulty: 3
tier: guaranteed
prompt: What does this program print?
hints:
  - A `PassThrough` holds rows until somebody reads them. How many will it take?
  - A pipeline that waits for `drain` holds no handle.
decoys:
  - real data copied
  - real data failed
explanation: >-
  Two rows fit in the buffer, so the first pipeline finishes although nothing reads its end. A
  hundred do not: backpressure stops the source, and no `drain` ever comes. Waiting is no error
  and keeps nothing alive, so the process exits with status 0. Give the last stream a reader, or
  call `resume()` on it.
