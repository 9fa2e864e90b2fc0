package command

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
)

// An ownAddress is one of this computer's IPv4 addresses, with the flags of its interface.
type ownAddress struct {
	netip.Addr
	flags net.Flags
}

// ownAddresses returns the addresses at which other devices may reach this computer, the likeliest first.
func ownAddresses() ([]ownAddress, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, fmt.Errorf("listing this computer's networks: %w; name an address with --addr", err)
	}
	var own []ownAddress
	for _, link := range interfaces {
		addresses, _ := link.Addrs() // one that has just gone has none
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				own = append(own, ownAddress{prefix.Addr(), link.Flags})
			}
		}
	}
	return likeliestFirst(own), nil
}

// likeliestFirst returns those of some addresses that are in use and lead out of this computer.
func likeliestFirst(all []ownAddress) []ownAddress {
	var local, hosted, others []ownAddress
	for _, a := range all {
		switch {
		case !a.Is4() || !a.IsGlobalUnicast() || a.flags&net.FlagRunning == 0:
		case !a.isLocal():
			others = append(others, a)
		case a.As4()[3] == 1: // this computer is the gateway, as it is for its containers and virtual machines
			hosted = append(hosted, a)
		default:
			local = append(local, a)
		}
	}
	return slices.Concat(local, hosted, others)
}

// isLocal reports whether the address is on a local network, rather than the internet or a VPN's tunnel.
func (a ownAddress) isLocal() bool { return a.IsPrivate() && a.flags&net.FlagPointToPoint == 0 }

// phoneHost returns the address on which to listen for a phone.
func phoneHost(own []ownAddress) (string, error) {
	if len(own) == 0 || !own[0].isLocal() {
		return "", errors.New("this computer is on no local network; join the phone's, or name an address with --addr")
	}
	return own[0].String(), nil
}
