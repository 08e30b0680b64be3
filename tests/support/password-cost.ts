/** Stands in for the service's, since the tests hash hundreds of passwords. The built program pays the full cost. */
export const cost = [16, 8, 1];
