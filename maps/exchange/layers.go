package exchange

import (
	"fmt"
	"slices"

	"deadair/internal/words"
	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// Role is what a layer of a Tiled map becomes: a [physics.Kind], or one of the roles below.
type Role string

// The roles that are not kinds of terrain.
const (
	// Auto lets each tile or object say what it is, by its class or its collision shapes.
	Auto Role = "auto"
	// PictureOnly paints the layer on the ground, and makes no terrain of it.
	PictureOnly Role = "picture"
	// LeftOut neither paints the layer nor makes terrain of it.
	LeftOut Role = "none"
)

// Roles lists every role.
func Roles() []Role {
	return append([]Role{Auto, PictureOnly, LeftOut}, mapped(physics.Kinds(), func(k physics.Kind) Role { return Role(k) })...)
}

// ParseRole reads a role's name, in any case.
func ParseRole(text string) (Role, error) {
	role := Role(form.Fold(text))
	if !slices.Contains(Roles(), role) {
		return "", fmt.Errorf("%.30q is not something that a layer can be%s", text, maps.Advise(string(role), form.Strings(Roles())))
	}
	return role, nil
}

// Label is the role in a few words, for a menu.
func (r Role) Label() string {
	switch r {
	case Auto:
		return "Each as it is marked"
	case PictureOnly:
		return "Ground picture only"
	case LeftOut:
		return "Left out"
	}
	return words.Capitalised(string(r))
}

// Contents is what a layer holds.
type Contents string

// What layers hold.
const (
	Tiles   Contents = "tiles"
	Objects Contents = "objects"
	Picture Contents = "picture"
)

// Layer is one of a Tiled map's layers.
type Layer struct {
	// Name is no other layer's. It starts with the layer's groups, as in "Barn/Walls",
	// and is numbered if need be, as in "Walls#2".
	Name  string
	Holds Contents
	// Count is the number of tiles or objects.
	Count  int
	Hidden bool
	// Guess is what the layer is taken for unless the options say, and Role is what it became.
	Guess, Role Role
}

// Roles lists what the layer can be.
func (l Layer) Roles() []Role {
	if l.Holds == Picture {
		return []Role{PictureOnly, LeftOut}
	}
	return Roles()
}
