package maps

import (
	"fmt"
	"strconv"
	"strings"
)

// Colour is one that an author has chosen. Zero is none, and not black.
type Colour uint32

const chosen Colour = 1 << 24

// RGB returns the colour 0xRRGGBB.
func RGB(rgb uint32) Colour { return Colour(rgb) | chosen }

// RGB returns the colour as 0xRRGGBB.
func (c Colour) RGB() uint32 { return uint32(c &^ chosen) }

// String gives the colour, as in "#c8362c".
func (c Colour) String() string { return fmt.Sprintf("#%06x", c.RGB()) }

// MarshalText implements [encoding.TextMarshaler].
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. The # can be left out.
func (c *Colour) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(strings.TrimSpace(string(text)), "#")
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != len("rrggbb") {
		return fmt.Errorf("%.40q is not a colour such as #c8362c", text)
	}
	*c = RGB(uint32(rgb))
	return nil
}

// Colours take the place of a figure's own.
type Colours struct {
	Top  Colour `json:"top,omitempty"`
	Legs Colour `json:"legs,omitempty"`
	Skin Colour `json:"skin,omitempty"`
	Hair Colour `json:"hair,omitempty"`
	Hat  Colour `json:"hat,omitempty"`
}

// ColourPart is one of a figure's colours.
type ColourPart struct {
	Name, Help string
	Colour     *Colour
}

// Parts lists the colours.
func (c *Colours) Parts() []ColourPart {
	return []ColourPart{
		{"Top", "The shirt or coat, or an animal's fur", &c.Top},
		{"Legs", "The trousers", &c.Legs},
		{"Skin", "The face and hands", &c.Skin},
		{"Hair", "The hair, where it shows", &c.Hair},
		{"Hat", "The hat or helmet, if the figure has one", &c.Hat},
	}
}
