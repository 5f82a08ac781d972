services:
  hanpan:
    build: .
    env_file: .env
    environment:
      # This wins over .env, so that the database is always on the volume.
      HANPAN_DATABASE: /data/hanpan.db
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    logging:
      driver: local  # It rotates the log, which Docker's default does not.

volumes:
  data:
    name: hanpan
