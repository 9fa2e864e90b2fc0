package sandbox

import (
	"errors"
	"fmt"
	"net"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

const sandboxExec = "/usr/bin/sandbox-exec"

// baseProfile holds for every process. Of two rules that name the same operation, the later counts, but a
// wildcard such as file-read* never overrules an operation that is named. So grants must use these same names.
// Services are denied since some, such as the one that opens applications, act unconfined for their caller.
// xcrun_db is where the compilers in /usr/bin look up the real ones.
const baseProfile = `(version 1)
(allow default)
(deny file-read-data file-read-xattr file-write* file-link network* signal process-info* mach-lookup
  mach-task-name mach-priv-task-port appleevent-send lsopen job-creation ipc-sysv* user-preference-write)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow signal process-info* (target self) (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"
  "com.apple.system.logger" "com.apple.system.notification_center"))
(allow file-read-data (literal "/" "/dev/random" "/dev/urandom") (regex #"^/private/var/folders/.*/T/xcrun_db$"))
(allow file-read-data file-write-data (literal "/dev/null" "/dev/zero" "/dev/dtracehelper") (subpath "/dev/fd"))
`

const networkProfile = `(allow network*)
(allow mach-lookup (global-name "com.apple.dnssd.service" "com.apple.trustd" "com.apple.trustd.agent"
  "com.apple.SystemConfiguration.configd" "com.apple.SystemConfiguration.DNSConfiguration"))
`

// confine has sandbox-exec start the command.
func confine(cmd *exec.Cmd, r rules, start func() error) error {
	if _, err := exec.LookPath(executableOf(cmd)); err != nil {
		return err
	}
	var p profile
	p.text.WriteString(baseProfile)
	const reading = "file-read-data file-read-xattr"
	p.allow(reading, r.read)
	p.allow(reading+" file-write* file-link network*", r.write) // the network there is its own Unix sockets
	if r.network {
		p.text.WriteString(networkProfile)
	}
	cmd.Args = slices.Concat([]string{sandboxExec}, p.parameters, []string{"-p", p.text.String(), "--", cmd.Path},
		cmd.Args[1:])
	cmd.Path = sandboxExec
	return withFileLimit(start)
}

// A profile names paths as parameters, so that none is ever read as a rule.
type profile struct {
	text       strings.Builder
	parameters []string
}

func (p *profile) allow(operations string, all []grant) {
	for _, g := range all {
		fmt.Fprintf(&p.text, "(allow %s (require-all %s", operations, p.subpath(g.path))
		for _, hidden := range g.except {
			fmt.Fprintf(&p.text, " (require-not %s)", p.subpath(hidden))
		}
		p.text.WriteString("))\n")
	}
}

func (p *profile) subpath(path string) string {
	name := "P" + strconv.Itoa(len(p.parameters))
	p.parameters = append(p.parameters, "-D"+name+"="+path)
	return fmt.Sprintf("(subpath (param %q))", name)
}

// checkNetwork has a confined shell try to reach a listener of this process.
func checkNetwork() error {
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return fmt.Errorf("cannot try the confinement: %w", err)
	}
	defer listener.Close()
	cmd := exec.Command("/bin/bash", "-c", ": </dev/tcp/"+strings.Replace(listener.Addr().String(), ":", "/", 1))
	if err := Start(cmd, &Policy{}); err != nil {
		return err
	}
	if cmd.Wait() == nil {
		return errors.New("a confined process could still use the network")
	}
	return nil
}
