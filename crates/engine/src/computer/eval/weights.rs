//! Printed by the `fit_weights` example, from 4000 games at 6 ms a move.
//! Each table has a row for the stronger of two shapes, and a column for the weaker.

use super::features::PAIRS;

#[rustfmt::skip]
pub(super) const MOVING: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    0,   -2,    1,    3,
    /* OpenTwo   */    1,   -2,    1,   -2,    3,
    /* WideTwo   */    4,    4,    3,    7,   11,   11,
    /* WidestTwo */    0,   -2,   -1,    8,    8,   11,    9,
    /* Three     */    0,    5,    6,    2,    7,   23,   16,   11,
    /* OpenThree */   12,   15,   17,    6,   38,   38,   21,   29,   60,
    /* WideThree */   13,    0,   14,   20,   13,   50,   46,   33,    6,   22,
    /* Four      */    1,   15,   26,   37,   90,   90,   84,  101,  773,  528,  343,
    /* OpenFour  */    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
];

#[rustfmt::skip]
pub(super) const WAITING: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    0,    0,   -1,    4,
    /* OpenTwo   */    1,   -2,   -1,   -1,    2,
    /* WideTwo   */    2,   -1,    1,    5,   12,    9,
    /* WidestTwo */   -1,   -4,   -2,    7,    4,   14,    8,
    /* Three     */    0,    3,    5,    4,    8,   15,   16,   11,
    /* OpenThree */    6,    9,   14,    8,   32,   34,   25,   21,   25,
    /* WideThree */   -2,  -16,   15,   17,   14,   49,   42,   27,    9,   45,
    /* Four      */    3,   19,   22,   38,   72,   75,   62,   65,  246,  196,  105,
    /* OpenFour  */   83,   44,   63,  107,  157,  188,  142,  128,   48,   31,  108,   35,
];

#[rustfmt::skip]
pub(super) const ATTACK: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */  -60,  -53,
    /* OpenOne   */  -69,  -51,  -64,
    /* Two       */  -44,  -19,  -41,  -20,
    /* OpenTwo   */  -23,    6,   15,   26,   28,
    /* WideTwo   */   -1,    7,   57,   49,   85,   91,
    /* WidestTwo */   51,   60,  123,   83,  114,  134,  125,
    /* Three     */   27,   55,  111,   89,  134,  155,  160,  150,
    /* OpenThree */  128,  127,  214,  212,  316,  351,  310,  258,  566,
    /* WideThree */  192,  189,  347,  264,  341,  359,  308,  255,  423,  429,
    /* Four      */  186,  167,  336,  264,  363,  408,  359,  375, 1173,  944,  604,
    /* OpenFour  */    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
];

#[rustfmt::skip]
pub(super) const DEFENCE: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */  -27,  -35,
    /* OpenOne   */  -32,  -15,  -55,
    /* Two       */  -24,  -24,  -35,  -14,
    /* OpenTwo   */   -1,  -11,   -9,  -14,    9,
    /* WideTwo   */   13,  -13,   -4,    3,   30,   27,
    /* WidestTwo */   47,   40,   22,   18,   16,   60,   35,
    /* Three     */   12,   34,   40,   44,   66,   71,   81,   65,
    /* OpenThree */   78,   79,  134,  122,  145,  190,  188,  191,  216,
    /* WideThree */  122,  120,  248,  216,  249,  259,  251,  222,  170,  134,
    /* Four      */  105,  143,  255,  246,  305,  347,  331,  274,  487,  378,  398,
    /* OpenFour  */  374,  327,  597,  519,  596,  619,  571,  427,  262,  132,  -12,   -2,
];
