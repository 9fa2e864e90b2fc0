package timing

// These serve the tests that show saved runs, which cannot be in this package since report imports it.
var Fixtures, Fixture, EveryField, Encode = fixtures, fixture, everyField, encode

func Decode(stored string) (*Run, error) { return new(decoder).decode(stored) }
