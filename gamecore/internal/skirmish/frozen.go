package skirmish

import (
	"bytes"
	"encoding/json"
	"sync"
	"sync/atomic"
)

// Frozen is the rules' data as it was when a game began. It goes into the game's
// snapshot, so that a later change to the data cannot alter a saved game.
// Copies of a game share it, and it never changes, so it is encoded only once.
type Frozen[T any] struct {
	data    *T
	encoded func() ([]byte, error)
}

// lastFrozen lets a run of games with the same data share one encoding.
var lastFrozen atomic.Pointer[any]

// Freeze wraps data, which must not be changed afterwards.
func Freeze[T any](data *T) Frozen[T] {
	if last := lastFrozen.Load(); last != nil {
		if f, ok := (*last).(Frozen[T]); ok && f.data == data {
			return f
		}
	}
	f := Frozen[T]{data, sync.OnceValues(func() ([]byte, error) { return json.Marshal(data) })}
	lastFrozen.Store(new(any(f)))
	return f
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
