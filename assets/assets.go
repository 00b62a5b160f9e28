// Package assets embeds the data that the rulesets are made of: profiles,
// weapons, cards and the texts that explain them. Each ruleset has a folder.
package assets

import (
	"bytes"
	"embed"
	"fmt"

	"github.com/pelletier/go-toml/v2"
)

//go:embed */*.toml
var files embed.FS

// Decode reads a data file. It is part of the program, so a fault in it is a programming error.
func Decode[T any](folder, name string) *T {
	v := new(T)
	data, err := files.ReadFile(folder + "/" + name)
	if err == nil {
		err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(v)
	}
	if err != nil {
		panic(fmt.Sprintf("assets/%s/%s: %v", folder, name, err))
	}
	return v
}
