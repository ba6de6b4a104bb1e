#!/usr/bin/env python3
"""Cuts a coast for `map coast` out of Natural Earth's land, as the npm package world-atlas has it.

europe.geojson, beside this file, was made from version 2.0.2 of that package by:

    npm pack world-atlas && tar xf world-atlas-*.tgz
    python3 cut_coast.py package/land-50m.json -16 16 76 64 > europe.geojson
"""
import argparse
import json
import math
from typing import Any

Point = tuple[float, float]
Ring = list[Point]

CREDIT = "Made with Natural Earth, which is in the public domain: naturalearthdata.com"


def arcs_of(topology: dict[str, Any]) -> list[Ring]:
    """TopoJSON gives each point as a step from the last, in whole units."""
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = []
    for steps in topology["arcs"]:
        x = y = 0
        arc = []
        for across, up in steps:
            x, y = x + across, y + up
            arc.append((x * scale[0] + shift[0], y * scale[1] + shift[1]))
        arcs.append(arc)
    return arcs


def unwrapped(ring: Ring) -> Ring:
    """A ring that crosses the date line goes on past it, and does not jump to the far side of the world."""
    whole = [ring[0]]
    for x, y in ring[1:]:
        whole.append((x + 360 * round((whole[-1][0] - x) / 360), y))
    return whole


def clipped(ring: Ring, box: list[float]) -> Ring:
    """By Sutherland and Hodgman's method."""
    for axis, limit, sign in ((0, box[0], 1), (1, box[1], 1), (0, box[2], -1), (1, box[3], -1)):
        kept = []
        for a, b in zip(ring, ring[1:] + ring[:1]):
            here, there = sign * (a[axis] - limit), sign * (b[axis] - limit)
            if here >= 0:
                kept.append(a)
            if (here >= 0) != (there >= 0):
                share = here / (here - there)
                kept.append((a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share))
        ring = kept
    return ring


def simplified(line: Ring, tolerance: float) -> Ring:
    """By Douglas and Peucker's method."""
    if len(line) < 3:
        return line
    (ax, ay), (bx, by) = line[0], line[-1]
    length = math.dist(line[0], line[-1])
    offsets = [abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length if length else math.dist((x, y), line[0])
               for x, y in line]
    farthest = offsets.index(max(offsets))
    if offsets[farthest] <= tolerance:
        return [line[0], line[-1]]
    return simplified(line[:farthest + 1], tolerance)[:-1] + simplified(line[farthest:], tolerance)


def area_of(ring: Ring) -> float:
    return abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, ring[1:]))) / 2


def cut(ring: Ring, box: list[float], tolerance: float) -> list[Ring]:
    """What is left of a ring: nothing if it is outside the box or too small to see."""
    parts = [clipped([(x + turn, y) for x, y in unwrapped(ring)], box) for turn in (-360, 0, 360)]
    thin = [simplified(part + part[:1], tolerance) for part in parts]
    digits = max(0, math.ceil(-math.log10(tolerance)))
    return [[(round(x, digits), round(y, digits)) for x, y in part] for part in thin
            if area_of(part) > 8 * tolerance ** 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("land", help="land-110m.json, land-50m.json or, for one country, land-10m.json")
    parser.add_argument("box", nargs=4, type=float, metavar="DEGREES", help="west, south, east and north")
    parser.add_argument("--tolerance", type=float, default=0.04, help="how far the coast may be moved, in degrees")
    given = parser.parse_args()
    with open(given.land, encoding="utf-8") as file:
        topology = json.load(file)
    arcs = arcs_of(topology)
    polygons = []
    for rings in topology["objects"]["land"]["geometries"][0]["arcs"]:
        whole = [[point for arc in ring for point in (arcs[arc] if arc >= 0 else arcs[~arc][::-1])] for ring in rings]
        polygons.append([part for ring in whole for part in cut(ring, given.box, given.tolerance)])
    lines = ",\n".join(json.dumps(polygon, separators=(",", ":")) for polygon in polygons if polygon)
    print(f'{{"type":"MultiPolygon","credit":"{CREDIT}",\n"bbox":{given.box},"coordinates":[\n{lines}]}}')


if __name__ == "__main__":
    main()
