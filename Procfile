release: perudo migrate
web: PERUDO_WORKER=off gunicorn app:app --workers 2 --threads 4
worker: perudo worker
