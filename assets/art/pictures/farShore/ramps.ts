// The colours of the Far Shore, which its maps and its backdrops share.
import type { Ramp } from '../../../../src/renderer/paint/palette';

export const REED: Ramp = ['#1c3438', '#2f5444', '#557a48', '#84a052', '#b4c468', '#e0e094'];
export const LAVENDER: Ramp = ['#2c2050', '#4c3888', '#6e50b4', '#9470d4', '#b898ec', '#dcc8fa'];
export const SAGE: Ramp = ['#203838', '#38584c', '#547860', '#749874', '#9cb88c', '#c4d8ac'];
export const OCHRE: Ramp = ['#4a2028', '#863830', '#b85834', '#dc8444', '#eeac5c', '#fad48c'];
export const SALT: Ramp = ['#6c5478', '#b494b0', '#dcc4d4', '#f2e6ea', '#fcf6f4', '#ffffff'];
export const MUD: Ramp = ['#2c2028', '#483434', '#604840', '#785c4c', '#9c8068', '#d4c8b4'];
export const TAR: Ramp = ['#171828', '#262a3e', '#363e54', '#4a566c', '#66788a', '#94a8b4'];
export const IRON: Ramp = ['#1c1c30', '#34384c', '#50586c', '#707c8c', '#98a4b0', '#ccd4d8'];
export const BRICK: Ramp = ['#381c28', '#682c30', '#924038', '#b45844', '#d07c58', '#e8b490'];
export const LIMESTONE: Ramp = ['#54403c', '#9c8068', '#c8ac88', '#e6d0a8', '#f4e6c4', '#fffae4'];
export const TERRACOTTA: Ramp = ['#4c2428', '#8c4434', '#b86440', '#d88850', '#eeb070', '#fad8a0'];
export const COPPER: Ramp = ['#40202c', '#7c382c', '#b45c34', '#dc8448', '#f6b474', '#ffe8c0'];
export const VERDIGRIS: Ramp = ['#143038', '#205458', '#307c74', '#4ca490', '#7cc8a8', '#bcecd0'];
export const BOTTLE_GREEN: Ramp = ['#10242c', '#163c3c', '#1e5848', '#2c7856', '#4c9c68', '#90cc8c'];
export const WINE: Ramp = ['#2c1028', '#541c38', '#7c2840', '#a43848', '#c85858', '#e88c78'];
export const PAPER: Ramp = ['#4c405c', '#948498', '#c8bcbc', '#ece2d0', '#faf4e4', '#ffffff'];
export const OAK: Ramp = ['#24161f', '#3e2628', '#5a3830', '#764c38', '#966646', '#b88a5c'];
