package exchange

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"deadair/maps"
	"deadair/maps/exchange/internal/tiled"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// inherited has a thing's properties, and then those that it takes from others.
type inherited []tiled.Properties

func (all inherited) get(name string) string {
	for _, ps := range all {
		if value := ps[name]; value != "" {
			return value
		}
	}
	return ""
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
