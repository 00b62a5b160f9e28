package maps

import "deadair/physics"

// Styles lists the looks that a kind of terrain can have, the default first.
func Styles(kind physics.Kind) []Style {
	switch kind {
	case physics.Wall:
		return []Style{"plank", "brick", "stone"}
	case physics.Obstacle:
		return []Style{"fence", "low-wall", "hedge", "railing"}
	case physics.Door:
		return []Style{"plank"}
	case physics.Window:
		return []Style{"glass"}
	case physics.Ladder:
		return []Style{"ladder"}
	case physics.Rock:
		return []Style{"boulder"}
	case physics.Wood:
		return []Style{"oak", "pine", "dead"}
	case physics.Rough:
		return []Style{"scrub", "rubble", "mud", "garden"}
	case physics.Hill:
		return []Style{"grassy"}
	case physics.Building:
		return []Style{"cabin", "gas-station", "crypt", "shed", "cottage", "inn", "stone-house"}
	case physics.Ruin:
		return []Style{"stone"}
	case physics.Road:
		return []Style{"asphalt", "track", "concrete", "cobbles"}
	case physics.Water:
		return []Style{"pond"}
	case physics.Prop:
		return []Style{"crate", "car", "gas-pump", "gravestone", "plinth", "barrel", "tree", "sign", "fountain", "cart", "cask", "boat"}
	}
	return nil
}

// ItemStyles lists the looks that an item can have, the default first.
func ItemStyles() []Style {
	return []Style{"crate", "gas-can", "dynamite", "alarm-clock", "gatepost", "chest"}
}

// Grounds lists the looks that the bare table can have, the default first.
func Grounds() []Ground { return []Ground{"grass", "dirt", "graveyard"} }

// NewTerrain returns a piece with the thickness and height that a file would
// give it by default. An empty style is the kind's first.
func NewTerrain(kind physics.Kind, style Style, points ...physics.Point) Terrain {
	t := Terrain{Piece: physics.Piece{Kind: kind, Points: points}, Style: style}
	t.complete()
	t.Height = t.usualHeight()
	return t
}

// complete fills in the defaults for which zero is not a value.
func (t *Terrain) complete() {
	if t.Style == "" {
		t.Style = t.usualStyle()
	}
	if t.Thickness == 0 {
		t.Thickness = t.usualThickness()
	}
}

func (t *Terrain) usualStyle() Style {
	if styles := Styles(t.Kind); len(styles) > 0 {
		return styles[0]
	}
	return ""
}

// usualThickness is zero for the kinds that have none.
func (t *Terrain) usualThickness() physics.Length {
	switch t.Kind {
	case physics.Wall, physics.Building, physics.Door, physics.Window, physics.Obstacle:
		return 250
	case physics.Ladder:
		return 500
	}
	return 0
}

func (t *Terrain) usualHeight() physics.Storeys {
	switch t.Kind {
	case physics.Wall, physics.Door, physics.Building, physics.Rock, physics.Hill, physics.Wood:
		return 1
	case physics.Prop:
		if t.Style == "tree" || t.Style == "plinth" {
			return 1
		}
	}
	return 0
}

// SwitchStyles lists the looks that a switch can have, the default first.
func SwitchStyles() []Style { return []Style{"lever", "radio", "generator"} }

// formatAsItem is the first version of the episode format in which an item can have the style.
func (Style) formatAsItem() int { return 1 }
