apiVersion: apps/v1
kind: Deployment
metadata:
  name: tablehost
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: tablehost
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tablehost
    spec:
      # The pause below, and 60 s for running calls to finish.
      terminationGracePeriodSeconds: 75
      automountServiceAccountToken: false
      # They would add variables that start with TABLEHOST_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: tablehost
          image: tablehost
          args: [serve, --listen, "0.0.0.0:8000"]
          envFrom:
            - secretRef:
                name: tablehost
          ports:
            - name: http
              containerPort: 8000
          startupProbe:
            tcpSocket:
              port: http
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          # Not /health, which fails while the database is away: a restart would not bring that back.
          livenessProbe:
            tcpSocket:
              port: http
          lifecycle:
            # Lets the Service drop this pod before it stops taking requests.
            preStop:
              exec:
                command: [sleep, "5"]
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
            # Compiling a plugin may take 2 GiB, and a running call 128 MiB.
            limits:
              memory: 4Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: data
              mountPath: /data
            - name: tmp
              mountPath: /tmp
      # The tables are in PostgreSQL, so nothing here need outlive the pod.
      volumes:
        - name: data
          emptyDir: {}
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: tablehost
spec:
  selector:
    app.kubernetes.io/name: tablehost
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tablehost
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: tablehost
