/** The menus in which an action can stand, in their order. */
export const menuNames = ['File', 'Edit', 'Level', 'Tools', 'Pack', 'View', 'Help'] as const;
export type MenuName = (typeof menuNames)[number];
