package maps

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/invopop/jsonschema"

	"deadair/maps/internal/form"
	"deadair/physics"
)

var update = flag.Bool("update", false, "rewrite the schemas in docs")

// schemaOf lives among the tests so that the game does not link the library.
func schemaOf(shape form.Shape, named jsonschema.Definitions) *jsonschema.Schema {
	reference := &jsonschema.Schema{Ref: "#/$defs/" + shape.Name}
	if named[shape.Name] != nil {
		return reference
	}
	s := &jsonschema.Schema{Type: shape.Type}
	if shape.Name != "" {
		named[shape.Name] = s
	}
	if shape.Variants != nil {
		for _, variant := range shape.Variants() {
			s.AnyOf = append(s.AnyOf, schemaOf(variant, named))
		}
	}
	if shape.Name != "" {
		return reference
	}
	for _, choice := range shape.Choices {
		s.Enum = append(s.Enum, choice)
	}
	number := func(v float64) json.Number { return json.Number(strconv.FormatFloat(v, 'f', -1, 64)) }
	switch shape.Type {
	case "number", "integer":
		s.Minimum, s.Maximum = number(shape.Min), number(shape.Max)
	case "array":
		s.Items, s.MaxItems = schemaOf(*shape.Item, named), new(uint64(shape.Max))
		if shape.Min > 0 {
			s.MinItems = new(uint64(shape.Min))
		}
	case "object":
		if shape.Fields == nil {
			s.AdditionalProperties = schemaOf(*shape.Item, named)
			break
		}
		s.Properties, s.AdditionalProperties = jsonschema.NewProperties(), jsonschema.FalseSchema
		for _, f := range shape.Fields() {
			property := schemaOf(f.Shape, named)
			property.Description = f.Help
			s.Properties.Set(f.Key, property)
			if f.Required && f.Alternative == "" {
				s.Required = append(s.Required, f.Key)
			}
		}
	}
	return s
}

func TestThePublishedSchemasAreCurrent(t *testing.T) {
	checkSchema(t, "../docs/episode.schema.json", "Dead Air episode or map", new(Episode).fields)
	checkSchema(t, "../docs/season.schema.json", "Dead Air season", new(Season).fields)
}

func checkSchema(t *testing.T, path, title string, fields func() []form.Field) {
	t.Helper()
	named := jsonschema.Definitions{}
	s := schemaOf(form.Shape{Type: "object", Fields: fields}, named)
	s.Definitions = named
	s.Version, s.Title = jsonschema.Version, title
	want, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(path, append(want, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if strings.TrimSpace(readDoc(t, path)) != string(want) {
		t.Errorf("%s is stale; run go test ./maps -update", path)
	}
}

func readDoc(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func keysOf(shape form.Shape) (keys []string) {
	if shape.Item != nil {
		return keysOf(*shape.Item)
	}
	if shape.Fields == nil {
		return shape.Choices
	}
	for _, f := range shape.Fields() {
		if inner := keysOf(f.Shape); len(inner) > 0 {
			keys = append(keys, inner...)
		} else {
			keys = append(keys, f.Key)
		}
	}
	return keys
}

func TestTheManualNamesEveryKey(t *testing.T) {
	manual := readDoc(t, "../docs/episode-format.md") + readDoc(t, "../docs/terrain.md") + readDoc(t, "../docs/characters.md")
	words := keysOf(form.Shape{Fields: new(Episode).fields})
	for _, kind := range physics.Kinds() {
		words = slices.Concat(words, form.Strings(Styles(kind)))
	}
	for _, word := range words {
		if !strings.Contains(manual, "`"+word+"`") {
			t.Errorf("the manual does not mention `%s`", word)
		}
	}
}
