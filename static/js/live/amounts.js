// An amount as the server prints it. The first `toLocaleString` would stall a slow phone.

export const withCommas = (amount) => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
