package skirmish

import "encoding/json"

// Frozen is the rules' data as it was when a game began. It goes into the game's
// snapshot, so that a later change to the data cannot alter a saved game.
// Copies of a game share it, and it never changes.
type Frozen[T any] struct{ data *T }

// Freeze wraps data, which must not be changed afterwards.
func Freeze[T any](data *T) Frozen[T] { return Frozen[T]{data} }

// Get returns the data.
func (f Frozen[T]) Get() *T { return f.data }

// MarshalJSON implements [json.Marshaler].
func (f Frozen[T]) MarshalJSON() ([]byte, error) { return json.Marshal(f.data) }

// UnmarshalJSON implements [json.Unmarshaler]. It leaves the data that it replaces alone.
func (f *Frozen[T]) UnmarshalJSON(text []byte) error {
	f.data = new(T)
	return json.Unmarshal(text, f.data)
}
