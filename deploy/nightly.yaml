# The manager. It reads the reports, and needs no API key.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: triage-nightly
spec:
  schedule: "0 2 * * *"
  concurrencyPolicy: Forbid
  # A night that cannot start within an hour is left out, so that a late start cannot run into the next.
  startingDeadlineSeconds: 3600
  jobTemplate:
    spec:
      # Each run has a new budget, so Kubernetes must not start another by itself.
      backoffLimit: 0
      # 22 hours. A Job that hangs is ended before the next is due, which Forbid would else skip.
      activeDeadlineSeconds: 79200
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          # A service named triage or triage-db would else set TRIAGE_* variables.
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: triage
              image: triage
              # Exit 1 means a report that failed, which is no failure of the Job, or input that could not be read,
              # which is. The check tells them apart. The shell is process 1, so it must pass SIGTERM on.
              command:
                - sh
                - -c
                - |
                  triage run /reports --distributed &
                  run=$!
                  trap 'kill $run; wait $run; exit 3' TERM
                  wait $run
                  code=$?
                  [ $code -le 1 ] || exit $code
                  exec triage status --check --max-age 10m
              envFrom:
                - configMapRef:
                    name: triage
              env:
                - name: TRIAGE_DB_PASSWORD
                  valueFrom:
                    secretKeyRef:
                      name: triage
                      key: TRIAGE_DB_PASSWORD
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi
                limits:
                  memory: 1Gi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: tmp
                  mountPath: /tmp
                - name: reports
                  mountPath: /reports
                  readOnly: true
          volumes:
            - name: tmp
              emptyDir: {}
            - name: reports
              persistentVolumeClaim:
                claimName: triage-reports
                readOnly: true
