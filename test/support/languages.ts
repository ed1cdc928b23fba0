/** The translations that the project keeps whole. Any other may lag behind the English. */
export const SHIPPED = ['ru', 'pt-BR'];
