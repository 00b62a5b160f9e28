// Package assets embeds the data that the rulesets are made of: profiles,
// weapons, cards and the texts that explain them. Each ruleset has a folder.
package assets

import "embed"

//go:embed */*.toml
var files embed.FS

// Read returns one of a ruleset's data files.
func Read(ruleset, name string) ([]byte, error) { return files.ReadFile(ruleset + "/" + name) }
