package skirmish

import (
	"bytes"
	"encoding/json"
	"sync"
)

// Frozen is the rules' data as it was when a game began. It goes into the game's
// snapshot, so that a later change to the data cannot alter a saved game.
// Copies of a game share it, and it never changes, so it is encoded only once.
type Frozen[T any] struct {
	data    *T
	encoded func() ([]byte, error)
}

// Freeze wraps data, which must not be changed afterwards.
func Freeze[T any](data *T) Frozen[T] {
	return Frozen[T]{data, sync.OnceValues(func() ([]byte, error) { return json.Marshal(data) })}
}

// Get returns the data.
func (f Frozen[T]) Get() *T { return f.data }

// MarshalJSON implements [json.Marshaler].
func (f Frozen[T]) MarshalJSON() ([]byte, error) { return f.encoded() }

// UnmarshalJSON implements [json.Unmarshaler]. It leaves the data that it replaces alone,
// and keeps that if it is the same.
func (f *Frozen[T]) UnmarshalJSON(text []byte) error {
	if same, err := f.encoded(); err == nil && bytes.Equal(same, text) {
		return nil
	}
	*f = Freeze(new(T))
	return json.Unmarshal(text, f.data)
}
