package exchange

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deadair/maps"
	"deadair/maps/internal/form"
	"deadair/physics"
)

// meaning is what a class or a name stands for: terrain, an item or a zone.
type meaning struct {
	kind       physics.Kind
	style      maps.Style
	item, zone bool
}

var (
	wordPattern = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
	// everyday has other words for our kinds and styles.
	everyday = map[string]string{
		"gate": "door", "forest": "wood", "trees": "wood", "house": "building", "pillar": "plinth", "column": "plinth",
		"grave": "gravestone", "river": "water", "lake": "water", "path": "track", "bush": "scrub",
	}
)

// meaningOf goes by the first label that means something. In a label of several
// words, such as "BrickWall" or "shed door 2", the last that does is the noun.
func meaningOf(labels []string) (meaning, bool) {
	for _, label := range labels {
		words := mapped(wordPattern.FindAllString(fmt.Sprintf("%.100s", label), -1), strings.ToLower)
		for i := len(words) - 1; i >= 0; i-- {
			for _, word := range []string{strings.Join(words[max(i-1, 0):i+1], "-"), words[i]} {
				if m, ok := meaningOfWord(word); ok {
					if k := slices.IndexFunc(words, func(w string) bool { return slices.Contains(maps.Styles(m.kind), maps.Style(w)) }); m.style == "" && k >= 0 {
						m.style = maps.Style(words[k])
					}
					return m, true
				}
			}
		}
	}
	return meaning{}, false
}

func meaningOfWord(word string) (meaning, bool) {
	for _, w := range []string{word, strings.TrimSuffix(word, "s")} {
		if other, ok := everyday[w]; ok {
			w = other
		}
		switch {
		case w == "zone":
			return meaning{zone: true}, true
		case w == "item":
			return meaning{item: true, style: maps.ItemStyles()[0]}, true
		case slices.Contains(physics.Kinds(), physics.Kind(w)):
			return meaning{kind: physics.Kind(w)}, true
		case w == "stone" || w == "plank" || w == "dead":
			continue // alone, these could be anything
		}
		for _, kind := range physics.Kinds() {
			if slices.Contains(maps.Styles(kind), maps.Style(w)) {
				return meaning{kind: kind, style: maps.Style(w)}, true
			}
		}
		if slices.Contains(maps.ItemStyles(), maps.Style(w)) {
			return meaning{item: true, style: maps.Style(w)}, true
		}
	}
	return meaning{}, false
}

func suggestKind(word string) string {
	return maps.Suggest(form.Fold(word), form.Strings(physics.Kinds()))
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
			s.Style, s.Height = style, maps.NewTerrain(s.Kind, style).Height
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
