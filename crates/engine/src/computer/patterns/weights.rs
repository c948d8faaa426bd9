//! Printed by the `fit_weights` example, from 3000 games at 6 ms a move.
//! Each table has a row for the stronger of two shapes, and a column for the weaker.

use super::shape::PAIRS;

#[rustfmt::skip]
pub(super) const MOVING: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */    0,   -3,    0,    3,
    /* OpenTwo   */    2,    0,    0,    1,   11,
    /* WideTwo   */    2,    3,    3,    4,   13,   19,
    /* WidestTwo */   -2,    0,   -1,   -1,    8,   16,   16,
    /* Three     */   -3,    3,    3,    8,   10,   11,    5,   15,
    /* OpenThree */    7,   12,   16,    1,   34,   34,   26,   27,   54,
    /* WideThree */   13,   -3,    9,   14,   13,   49,   52,   28,    3,   99,
    /* Four      */    6,   14,   20,   26,   59,   85,   85,   79,  631,  441,  426,
    /* OpenFour  */    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
];

#[rustfmt::skip]
pub(super) const WAITING: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */    0,    0,
    /* OpenOne   */    0,    0,    0,
    /* Two       */   -1,   -1,   -1,    5,
    /* OpenTwo   */    2,    0,   -1,    4,   11,
    /* WideTwo   */    0,    0,    1,    3,   12,   17,
    /* WidestTwo */   -3,    0,   -1,   -1,    8,   19,   16,
    /* Three     */   -5,    3,    2,    8,   13,   11,    6,   14,
    /* OpenThree */    2,    8,   13,    5,   30,   31,   28,   20,   36,
    /* WideThree */    3,  -13,    9,   14,   12,   41,   43,   27,   12,   54,
    /* Four      */    9,   18,   17,   27,   40,   60,   56,   39,  159,  152,   66,
    /* OpenFour  */   61,   37,   46,   69,  110,  122,  101,  137,   34,   40,   38,    9,
];

#[rustfmt::skip]
pub(super) const ATTACK: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */  -58,  -58,
    /* OpenOne   */  -75,  -42,  -66,
    /* Two       */  -45,  -28,  -61,  -24,
    /* OpenTwo   */  -18,    3,   12,   19,   44,
    /* WideTwo   */    5,   17,   60,   38,   93,  117,
    /* WidestTwo */   41,   69,  123,   75,  114,  145,  165,
    /* Three     */    8,   47,   77,   65,  102,  143,  151,  116,
    /* OpenThree */  131,  136,  218,  230,  354,  362,  312,  325,  475,
    /* WideThree */  184,  196,  313,  287,  366,  387,  313,  337,  399,  363,
    /* Four      */  198,  190,  322,  296,  395,  417,  363,  412, 1074,  848,  660,
    /* OpenFour  */    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,    0,
];

#[rustfmt::skip]
pub(super) const DEFENCE: [i16; PAIRS] = [
    /* Dead      */    0,
    /* One       */  -27,  -41,
    /* OpenOne   */  -49,  -40,  -47,
    /* Two       */  -22,  -25,  -41,  -37,
    /* OpenTwo   */   -4,  -15,  -12,  -21,  -11,
    /* WideTwo   */    8,  -12,   12,   -8,   21,   18,
    /* WidestTwo */   28,   27,   21,   12,   35,   49,   80,
    /* Three     */   19,   34,   40,   18,   58,   65,   62,   50,
    /* OpenThree */   63,   78,  161,  121,  155,  184,  197,  146,  296,
    /* WideThree */  101,  121,  266,  191,  214,  233,  241,  180,  215,  115,
    /* Four      */  111,  135,  254,  231,  254,  279,  297,  273,  483,  353,  475,
    /* OpenFour  */  367,  352,  582,  503,  586,  602,  558,  438,  211,  139,  124,    4,
];
