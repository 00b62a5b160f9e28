package paint

import (
	"image"
	"image/color"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/poster"
)

// Poster paints a film poster for any episode, with its title at the foot. The
// subject comes from the terrain and the cast, and the inks from the hour and the
// title. It is composed for two wide by three tall, and fills any other shape.
func Poster(e *maps.Episode, w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Episode(img, e)
	return img
}

// Banner paints the scene of an episode's [Poster], wide and with no text. Its
// subject is centred at a share of the width, and to the left and at the foot it
// sinks to [Blackout], for words to be set on.
func Banner(e *maps.Episode, w, h int, across float64) *image.RGBA {
	img := canvas(w, h)
	poster.Banner(img, e, across)
	return img
}

// Icon paints the window's icon to fill a square of the given pixels.
func Icon(size int) *image.RGBA {
	img, p := ink.Square(size, float64(max(size, 1))/2)
	poster.Icon(p)
	return img
}

// Blackout is the darkest ink of the posters.
func Blackout() color.RGBA { return color.RGBA{0x07, 0x06, 0x0a, 0xff} }

func canvas(w, h int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1))) }

// Illustration paints the scene on a card's face. The card's [Emblem] is its prop.
func Illustration(card gamecore.RuleID, w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Card(img, card, emblemOf(card))
	return img
}
