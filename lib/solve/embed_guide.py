"""Usage: embed_guide.py OUTPUT GUIDE

Writes the C source that holds the guide's weights.
"""

import sys
from array import array
from pathlib import Path


def main(output: str, guide: str) -> None:
    weights = array("b", Path(guide).read_bytes())
    lines = ['#include "solve/guide.h"']
    lines.append(f"_Alignas(64) const int16_t mcl_guide[{len(weights)}] = {{")
    lines += (f"{weight}," for weight in weights)
    lines.append("};\n")
    Path(output).write_text("\n".join(lines), encoding="ascii")


main(*sys.argv[1:])
