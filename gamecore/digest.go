package gamecore

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
)

// Digest is a fingerprint of a game's whole state.
type Digest [sha256.Size]byte

// String returns the digest in hexadecimal.
func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// Digest fingerprints the state, the step in progress and the dice to come.
func (g *Game) Digest() Digest {
	snapshot, stream := g.state()
	return sha256.Sum256(slices.Concat(snapshot, mustJSON(&g.tape), stream))
}

// state returns the snapshot and the position of the dice stream.
func (g *Game) state() (snapshot, stream []byte) {
	stream, _ = g.stream.pcg.MarshalBinary() // documented never to fail
	return mustJSON(&g.start), stream
}

// mustJSON encodes plain data, for which failure is a programming error.
func mustJSON[T any](v *T) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
