# The manager. It reads the reports, and needs no API key.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: triage-nightly
spec:
  schedule: "0 2 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # Each run has a new budget, so Kubernetes must not start another by itself.
      backoffLimit: 0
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
              args: [run, /reports, --distributed]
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
