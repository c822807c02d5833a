# The workers. They make the calls, and need no access to the reports' files.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: triage-worker
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: triage-worker
  template:
    metadata:
      labels:
        app.kubernetes.io/name: triage-worker
    spec:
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
          args: [worker]
          envFrom:
            - configMapRef:
                name: triage
          env:
            - name: TRIAGE_DB_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: triage
                  key: TRIAGE_DB_PASSWORD
            - name: ANTHROPIC_API_KEY
              valueFrom:
                secretKeyRef:
                  name: triage
                  key: ANTHROPIC_API_KEY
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
      volumes:
        - name: tmp
          emptyDir: {}
