#!/bin/sh
# One task of a suite's array job. It is given the plumbline program, and the order to carry out.
"$1" suite-task "$2" "$SLURM_ARRAY_TASK_ID"
status=$?

# Slurm requeues a task that is preempted or loses its node. One whose program was killed asks for that itself.
# 143 is SIGTERM, by which Slurm ends a task that was cancelled or is out of time.
if [ "$status" -gt 128 ] && [ "$status" -ne 143 ] && [ "${SLURM_RESTART_COUNT:-0}" -lt 2 ]; then
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_${SLURM_ARRAY_TASK_ID}"
fi
exit "$status"
