package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// properties has each value as text, by its name in lower case.
type properties map[string]string

func (ps properties) set(name, value string) {
	ps[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
}

// UnmarshalJSON reads a list of names and values, or the object that Tiled wrote before 1.2.
func (ps *properties) UnmarshalJSON(data []byte) error {
	var list []struct {
		Name  string
		Value json.RawMessage
	}
	var old map[string]json.RawMessage
	if json.Unmarshal(data, &list) != nil && json.Unmarshal(data, &old) != nil {
		return errors.New("properties must be a list of names and values")
	}
	*ps = properties{}
	set := func(name string, value []byte) {
		text := string(value)
		if bytes.HasPrefix(value, []byte(`"`)) {
			_ = json.Unmarshal(value, &text) // it has been parsed once already
		}
		ps.set(name, text)
	}
	for _, p := range list {
		set(p.Name, p.Value)
	}
	for name, value := range old {
		set(name, value)
	}
	return nil
}

// inherited has an object's properties, and then those of the layers round it.
type inherited []properties

func (all inherited) get(name string) string {
	return cmp.Or(mapped(all, func(ps properties) string { return ps[name] })...)
}

// apply sets whatever the properties say of a piece. Tiled's users have properties
// of their own, so one that makes no sense here is noted, and is no error.
func (all inherited) apply(s *shape, notes *notes) {
	set := func(name string, suits bool, try func(value string) bool) {
		if value := all.get(name); value != "" && suits && !try(value) {
			notes.say(fmt.Sprintf("Ignored the %s %.30q, which no %s can have.", name, value, noun(s.Kind)))
		}
	}
	flag := func(v *bool) func(string) bool {
		return func(value string) bool {
			var err error
			*v, err = strconv.ParseBool(value)
			return err == nil
		}
	}
	set("style", true, func(value string) bool {
		style := maps.Style(form.Fold(value))
		ok := slices.Contains(maps.Styles(s.Kind), style)
		if ok {
			s.Style = style
			s.Height = maps.NewTerrain(s.Kind, style).Height
		}
		return ok
	})
	set("height", true, func(value string) bool {
		v, err := strconv.ParseFloat(value, 64)
		ok := err == nil && v == math.Trunc(v) && v >= 0 && v <= maps.MaxHeight
		if ok {
			s.Height = physics.Storeys(v)
		}
		return ok
	})
	set("thickness", s.Thickness > 0, func(value string) bool {
		v, err := strconv.ParseFloat(value, 64)
		ok := err == nil && v >= thinnest && v <= maps.MaxThickness.Inches()
		if ok {
			s.Thickness, s.width = physics.Inches(v), 0
		}
		return ok
	})
	set("locked", isOpening(s.Kind), flag(&s.Locked))
	set("fortifiable", s.Kind == physics.Obstacle, flag(&s.Fortifiable))
}
