package paint

import (
	"image"
	"image/color"

	"deadair/gamecore"
	"deadair/maps"
	"deadair/render/paint/internal/ink"
	"deadair/render/paint/internal/poster"
)

// Poster paints a film poster for any episode, with its title at the bottom. The subject is the
// motif that it names, or else suits its terrain and cast. The colours come from the time of day and the title.
// It is composed for two wide by three tall, and fills any other shape.
func Poster(e *maps.Episode, w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Episode(img, e)
	return img
}

// Banner paints the picture of an episode's [Poster], wide and with no text. Its subject is
// centred at a fraction of the width. At the left and the bottom it fades to [PosterBlack],
// as a background for text.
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

// PosterBlack is the darkest colour of the posters.
func PosterBlack() color.RGBA { return color.RGBA{0x07, 0x06, 0x0a, 0xff} }

func canvas(w, h int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, max(w, 1), max(h, 1))) }

// Illustration paints the picture on a card's face, which features the card's [Emblem].
func Illustration(card gamecore.RuleID, w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Card(img, card, emblemOf(card))
	return img
}

// Title paints some words in the posters' dripping capitals, at the bottom of a clear picture.
func Title(words string, w, h int) *image.RGBA {
	img := canvas(w, h)
	poster.Title(img, words)
	return img
}
