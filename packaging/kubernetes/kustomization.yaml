# Replicas on a PostgreSQL of your own. The secret is made from .env beside this file: see docs/host/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [tablehost.yaml]
images:
  - name: tablehost
    newName: registry.example/tablehost
    newTag: 0.1.0
secretGenerator:
  - name: tablehost
    envs: [.env]
