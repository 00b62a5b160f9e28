//go:build !linux

package app

func trimHeap() {}
