package catalog

// SealError says why a sealed case could not be opened. Its text holds nothing of the case, so anyone may read it.
type SealError string

func (e SealError) Error() string { return string(e) }
