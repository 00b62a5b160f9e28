// Package lookup finds things in short lists.
package lookup

import "slices"

// First returns the first element that matches, to be read or changed in place, or nil.
func First[T any](list []T, matches func(T) bool) *T {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return &list[i]
	}
	return nil
}
