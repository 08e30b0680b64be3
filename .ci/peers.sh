# OpenSSH's server and aiosmtpd on loopback, from Debian's packages. Sourced by .ci/run, after postgres.sh.
# Both run as the caller. Their keys and mail stay in the folder that each is given.

await_port() {
  for _ in $(seq 100); do
    (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null && return
    sleep 0.1
  done
  echo "Nothing listens on port $1:" >&2
  cat "$2" >&2
  return 1
}

# It serves only SFTP, and only to the caller with a key that is made here.
start_sshd() {
  [ -x /usr/sbin/sshd ] || install_packages openssh-server
  # As root, sshd wants the empty folder that its service would have made.
  [ "$(id -u)" != 0 ] || mkdir -p /run/sshd
  local folder=$1 port
  port=$(free_port)
  mkdir -m 700 "$folder"
  ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
  ssh-keygen -q -t ed25519 -N '' -f "$folder/user_key"
  cat > "$folder/config" <<CONFIG
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
AuthorizedKeysFile "$folder/user_key.pub"
AllowUsers $(id -un)
AuthenticationMethods publickey
PidFile none
StrictModes no
UsePAM no
MaxStartups 100
DisableForwarding yes
Subsystem sftp internal-sftp
ForceCommand internal-sftp
CONFIG
  # Newer versions turn an address away after a few broken connections, which the tests make on purpose.
  local lenient=(-o PerSourcePenalties=no)
  /usr/sbin/sshd -t -f "$folder/config" "${lenient[@]}" 2>/dev/null || lenient=()
  /usr/sbin/sshd -D -e -f "$folder/config" "${lenient[@]}" >"$folder/log" 2>&1 &
  peer_ids+=($!)
  await_port "$port" "$folder/log"
  export PLANNER_TEST_SFTP_PORT=$port PLANNER_TEST_SFTP_KEYS=$folder
}

# It stores each mail in a Maildir, and relays nothing.
start_smtpd() {
  /usr/bin/python3 -c 'import aiosmtpd' 2>/dev/null || install_packages python3-aiosmtpd
  local folder=$1 port
  port=$(free_port)
  /usr/bin/python3 -m aiosmtpd --nosetuid --listen "127.0.0.1:$port" --class aiosmtpd.handlers.Mailbox "$folder" \
    >"$folder.log" 2>&1 &
  peer_ids+=($!)
  await_port "$port" "$folder.log"
  export PLANNER_TEST_SMTP_PORT=$port PLANNER_TEST_SMTP_MAILDIR=$folder
}

peer_ids=()
stop_peers() { [ ${#peer_ids[@]} = 0 ] || kill "${peer_ids[@]}" || true; }
