// Package lan tells at which addresses other devices can reach this computer.
package lan

import (
	"net"
	"net/netip"
	"slices"
)

// Addresses are this computer's IPv4 addresses that are in use and lead out of it.
type Addresses struct {
	Local  []netip.Addr // on a local network, the likeliest first
	Remote []netip.Addr // on the internet, or in a VPN's tunnel
}

// An address is one of this computer's, with the flags of its interface.
type address struct {
	netip.Addr
	flags net.Flags
}

// Own returns this computer's addresses. A network that cannot be listed counts as none.
func Own() Addresses {
	var all []address
	interfaces, _ := net.Interfaces()
	for _, link := range interfaces {
		addresses, _ := link.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, address{prefix.Addr(), link.Flags})
			}
		}
	}
	return classify(all)
}

func classify(all []address) (own Addresses) {
	var hosted []netip.Addr
	for _, a := range all {
		switch {
		case !a.Is4() || !a.IsGlobalUnicast() || a.flags&net.FlagRunning == 0:
		case !a.IsPrivate() || a.flags&net.FlagPointToPoint != 0:
			own.Remote = append(own.Remote, a.Addr)
		case a.As4()[3] == 1: // this computer is the gateway, as it is for its containers and virtual machines
			hosted = append(hosted, a.Addr)
		default:
			own.Local = append(own.Local, a.Addr)
		}
	}
	own.Local = append(own.Local, hosted...)
	return own
}

// Reaching returns the addresses that lead to a server which listens on one, the likeliest first.
func (own Addresses) Reaching(listening netip.Addr) []netip.Addr {
	if listening = listening.Unmap(); !listening.IsUnspecified() {
		return []netip.Addr{listening}
	}
	return append(slices.Concat(own.Local, own.Remote), netip.AddrFrom4([4]byte{127, 0, 0, 1}))
}
