#pragma once

// The processor time that the calling thread has used, in seconds.
double thread_cpu_seconds();
