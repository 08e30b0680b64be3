# A throwaway PostgreSQL on loopback, from Debian's packages. Sourced by .ci/run.

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

free_port() { node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })"; }

install_packages() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }

postgres_programs() { find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 || true; }

start_postgres() {
  [ -n "$(postgres_programs)" ] || install_packages postgresql
  local port
  port=$(free_port)
  postgres_data=$1
  mkdir "$postgres_data"
  [ "$(id -u)" != 0 ] || chown postgres "$postgres_data"
  as_owner "$(postgres_programs)/initdb" -D "$postgres_data" -U postgres -A trust -E UTF8 --locale=C.UTF-8 >/dev/null
  as_owner "$(postgres_programs)/pg_ctl" -D "$postgres_data" -l "$postgres_data/log" -w start \
    -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c max_connections=300"
  export PLANNER_TEST_POSTGRES_URL="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [ -z "${postgres_data:-}" ] || as_owner "$(postgres_programs)/pg_ctl" -D "$postgres_data" -m immediate stop >/dev/null || true
}
