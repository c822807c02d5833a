# kubectl apply -k deploy. docs/scaling.md names the secret and the volume that must exist first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - nightly.yaml
  - workers.yaml
images:
  - name: triage
    newName: registry.example.com/triage
    newTag: 0.1.0
configMapGenerator:
  - name: triage
    literals:
      - TRIAGE_DB=jdbc:postgresql://postgres/triage?user=triage
      - TRIAGE_BUDGET=25
      - JAVA_OPTS=-XX:MaxRAMPercentage=60
