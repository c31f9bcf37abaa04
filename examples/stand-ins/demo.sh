# Read by each demo. It starts the stand-ins, and stops all that it has started when the demo ends.
set -eu
project=$(cd "$(dirname "$0")" && pwd)
pimap=$project/../../pimap
[ -f "$pimap" ] || pimap=$project/../../bin/pimap # In the archive.
stand_ins=$project/../stand-ins
work=$(mktemp -d)
password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
port=0
started=
trap 'kill $started 2>/dev/null; wait; rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

say() { printf '\n%s\n' "$1"; }

# await COMMAND...: waits until it succeeds, as long as everything is running, and for two minutes at most.
await() {
  tries=0
  until "$@"; do
    tries=$((tries + 1))
    for process in $started; do kill -0 "$process" 2>/dev/null || tries=600; done
    if [ $tries -ge 600 ]; then cat "$work"/*.log >&2; exit 1; fi
    sleep 0.2
  done
}

# serve OPTION...: starts pimap on $port, and sets $url.
serve() {
  : >"$work/pimap.log"
  "$pimap" serve "$project" --port "$port" --data "$work/data" "$@" >"$work/pimap.log" 2>&1 &
  started="$started $!"
  await grep -q 'pimap is running' "$work/pimap.log"
  url=$(sed -n 's,.* is at \(.*\)/console.*,\1,p' "$work/pimap.log")
}

# Builds pimap, if that is needed, where the user can see it.
"$pimap" --version >/dev/null

# stand_in NAME FOLDER: starts one on a free port, and sets $address.
stand_in() {
  : >"$work/$1.log"
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" "$stand_ins/$1StandIn.java" 0 "$2" >"$work/$1.log" 2>&1 &
  started="$started $!"
  await grep -q ' at ' "$work/$1.log"
  address=$(sed -n '1s/.* //p' "$work/$1.log")
}
stand_in OData "$stand_ins/data"
odata=$address
stand_in Mail "$work/mail"
smtp=$address
