// Package paint makes every picture in the game, by code and without a display.
//
// Sizes are in pixels per inch of table (ppi). Images are premultiplied, the
// same arguments always give the same picture, and everything here is safe on
// any goroutine.
package paint
